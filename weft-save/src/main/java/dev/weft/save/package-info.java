/** Save files, migrations, scenes and deltas. Start at {@link dev.weft.save.SaveFormat}. */
@NullMarked
package dev.weft.save;

import org.jspecify.annotations.NullMarked;
