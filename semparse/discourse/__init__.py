"""Conversation: completes a follow-up from the logical forms of the turns before it."""
