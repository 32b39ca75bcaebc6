package dev.weft.internal.base;

/** Marks the views of components, so that the layers below them can refuse to store one. */
public interface BorrowedView {}
