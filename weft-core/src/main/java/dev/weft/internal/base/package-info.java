/** Small structures that know nothing of components or systems. */
@NullMarked
package dev.weft.internal.base;

import org.jspecify.annotations.NullMarked;
