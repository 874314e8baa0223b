"""Translations: find the messages, read and update .po files, and load a language from them."""
