"""Responses for people to read. Everything here is a pure function of a response."""
