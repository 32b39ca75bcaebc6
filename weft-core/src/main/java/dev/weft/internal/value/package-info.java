/**
 * The structure of users' values, and what follows from it.
 *
 * <p>{@code Shapes} describes each type once, as a {@code Shape}. Saves, deltas and the inspector
 * read and build values through shapes; so do the {@code Copier}, the {@code Hasher} and the {@code
 * Differ} here. {@code Copier} explains how a copy is made, and {@code ValueGraph} how a cycle is
 * hashed.
 */
@NullMarked
package dev.weft.internal.value;

import org.jspecify.annotations.NullMarked;
