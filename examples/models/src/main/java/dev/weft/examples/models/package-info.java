/** Three classic agent-based models, and sweeps over them. */
@NullMarked
package dev.weft.examples.models;

import org.jspecify.annotations.NullMarked;
