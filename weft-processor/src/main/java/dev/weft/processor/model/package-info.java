/**
 * Plain data that describes users' components, rows and systems, and knows no compiler. A model may
 * describe faulty code, which the checks then refuse.
 */
@NullMarked
package dev.weft.processor.model;

import org.jspecify.annotations.NullMarked;
