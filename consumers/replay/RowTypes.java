package replay;

import dev.weft.ChildOf;
import dev.weft.Entity;
import dev.weft.Mut;
import dev.weft.Row;
import dev.weft.Via;
import dev.weft.With;
import dev.weft.Without;
import org.jspecify.annotations.Nullable;
import replay.Parts.B;
import replay.Parts.Bag;
import replay.Parts.Burn;
import replay.Parts.Follows;
import replay.Parts.Hp;
import replay.Parts.Label;
import replay.Parts.Pos;
import replay.Parts.Stun;

/** The row types of the named queries. */
final class RowTypes {
  private RowTypes() {}

  @Row
  interface Seen {
    Entity entity();

    PosRef pos();

    @Nullable Hp hp();
  }

  @Row
  @Without(B.class)
  interface Mover {
    long handle();

    PosMut pos();

    VelRef vel();
  }

  @Row
  interface Wounded {
    Entity entity();

    HpMut hp();

    @Nullable VelMut vel();
  }

  @Row
  interface Burning {
    Entity entity();

    BurnMut burn();

    @Nullable HpMut hp();
  }

  @Row
  @With(Stun.class)
  @Without(Burn.class)
  interface Stunned {
    Entity entity();

    PosMut pos();
  }

  @Row(includeDisabled = true)
  interface Ranked {
    Entity entity();

    RankMut rank();
  }

  @Row
  interface Member {
    Entity entity();

    TeamMut team();
  }

  @Row
  interface Tiled {
    Entity entity();

    TileMut tile();
  }

  @Row
  interface Keyed {
    Entity entity();

    KeysMut keys();
  }

  @Row
  interface Carrier {
    Entity entity();

    Mut<Bag> bag();

    @Nullable Mut<Label> label();
  }

  @Row
  interface Node {
    Entity entity();

    PlacedMut placed();

    @Via(ChildOf.class)
    @Nullable PlacedRef parent();
  }

  @Row
  interface Follower {
    Entity entity();

    @Via(Follows.class)
    Pos leader();
  }
}
