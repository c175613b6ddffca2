"""Inequalities in any number of variables: sums and products over a list, or over the values of unknown functions."""
