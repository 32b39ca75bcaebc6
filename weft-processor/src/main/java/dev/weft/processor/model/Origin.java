package dev.weft.processor.model;

/**
 * A place in the user's source. Only the front end that made it can look inside. It reports a
 * misuse there, and tells its compiler that a generated file came from there.
 */
public interface Origin {}
