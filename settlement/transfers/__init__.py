"""Who pays whom."""

from .plans import Payment, Plan, balances_of, fewest_payments, left_after, plan_payments

__all__ = ["Payment", "Plan", "balances_of", "fewest_payments", "left_after", "plan_payments"]
