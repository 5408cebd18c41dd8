"""The scripts that write data/."""
