"""Pure readers of what people bring: chat exports, sheets, screenshots and the NYT's feed."""
