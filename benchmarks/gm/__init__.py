"""A model as GM, measured on campaigns that were really played."""
