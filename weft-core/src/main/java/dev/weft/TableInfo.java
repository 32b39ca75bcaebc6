package dev.weft;

import java.util.List;

/**
 * A table as it was when inspected. Immutable.
 *
 * @param types its component types, in the order of their names
 * @param size how many entities it holds
 * @param bytes the memory of its arrays, without the objects that they refer to
 */
public record TableInfo(List<Class<?>> types, int size, long bytes) {}
