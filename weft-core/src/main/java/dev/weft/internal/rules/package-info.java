/** What hangs on a component type: requirements, relationships, indexes and lists of observers. */
@NullMarked
package dev.weft.internal.rules;

import org.jspecify.annotations.NullMarked;
