/** Everything a program needs: worlds, entities, components, queries, systems and the app. */
@NullMarked
package dev.weft;

import org.jspecify.annotations.NullMarked;
