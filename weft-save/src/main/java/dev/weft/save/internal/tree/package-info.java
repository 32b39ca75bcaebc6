/** Values as plain data with names and no classes: what files hold and migrations change. */
@NullMarked
package dev.weft.save.internal.tree;

import org.jspecify.annotations.NullMarked;
