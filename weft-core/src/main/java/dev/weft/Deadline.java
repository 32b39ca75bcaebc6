package dev.weft;

/**
 * Names a scheduled event, so that it can be cancelled. It is a plain value: keep it in a component
 * or a save, and use it from any thread.
 *
 * @param id a number that its world never gives to another deadline
 */
@Described
public record Deadline(long id) {}
