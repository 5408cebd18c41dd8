"""Inputs with their right values."""

from pathlib import Path

CASES_FOLDER = Path(__file__).parent
