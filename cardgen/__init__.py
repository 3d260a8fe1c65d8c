"""Checked, printable ship sheets for Star Fleet Battles and Federation Commander."""
