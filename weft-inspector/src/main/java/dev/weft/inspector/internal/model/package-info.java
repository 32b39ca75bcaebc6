/** The names, values and schemas of a world's types, as clients see them. Not for users. */
@NullMarked
package dev.weft.inspector.internal.model;

import org.jspecify.annotations.NullMarked;
