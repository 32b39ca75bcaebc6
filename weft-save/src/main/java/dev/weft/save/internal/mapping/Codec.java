package dev.weft.save.internal.mapping;

import java.util.function.UnaryOperator;

/** Converts a class to and from a stand-in that can be saved. */
public record Codec(Class<?> standIn, UnaryOperator<Object> to, UnaryOperator<Object> from) {}
