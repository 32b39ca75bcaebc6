package dev.weft.model;

import dev.weft.Disabled;
import dev.weft.Entity;
import dev.weft.Row;
import dev.weft.Without;
import dev.weft.behaviour.Parts.ColumnC;
import dev.weft.behaviour.Parts.ObjectTag;
import java.util.function.Predicate;

/** The row that annotated systems and observers follow. */
@Row
@Without(ObjectTag.class)
interface Followed {
  ColumnC c();

  static Predicate<Entity> test(Episode episode) {
    Kind wanted = episode.kind(ColumnC.class);
    Kind unwanted = episode.kind(ObjectTag.class);
    Kind disabled = episode.kind(Disabled.class);
    return entity ->
        episode.model.cell(entity, wanted) != null
            && episode.model.cell(entity, unwanted) == null
            && episode.model.cell(entity, disabled) == null;
  }
}
