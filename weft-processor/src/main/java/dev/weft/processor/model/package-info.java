/** What the processor knows about users' components, rows and systems. */
@NullMarked
package dev.weft.processor.model;

import org.jspecify.annotations.NullMarked;
