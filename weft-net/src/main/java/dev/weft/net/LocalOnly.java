package dev.weft.net;

/**
 * Marks an entity that a client's fixed steps spawn for that client alone, such as a spark. Without
 * it, one that has a replicated component counts as a prediction, and gives way to the server's.
 */
public record LocalOnly() {}
