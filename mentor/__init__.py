"""The push/fold review of a tournament, the mentor's report and the study queue."""
