"""Asking a question: the finger, the judge, and the steps of help."""
