"""What the tracker reads. All of it needs the plan that has the analysis."""
