/** Turns users' values into trees and back. */
@NullMarked
package dev.weft.save.internal.mapping;

import org.jspecify.annotations.NullMarked;
