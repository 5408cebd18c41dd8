"""The Discord code that features share: answering, replies, options, pictures and wording."""
