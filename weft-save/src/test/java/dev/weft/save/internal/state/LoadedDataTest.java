package dev.weft.save.internal.state;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.weft.ChildOf;
import dev.weft.Entity;
import dev.weft.Name;
import dev.weft.Storage;
import dev.weft.World;
import dev.weft.internal.spi.Handles;
import dev.weft.internal.spi.StoredColumn;
import dev.weft.internal.spi.WorldAccess;
import dev.weft.internal.spi.WorldData;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

/** Takes rows, as a file would give them, through the checks and into a world. */
class LoadedDataTest {
  record Id(int n) {}

  private static final int[] NONE = {};

  private final World world = new World();
  private final WorldAccess access = WorldAccess.of(world);
  private final List<WorldData.Table> tables = new ArrayList<>();
  private final List<WorldData.Table> sparse = new ArrayList<>();

  private static Entity entity(int index) {
    return Entity.fromLong(Handles.of(index, 1));
  }

  private WorldData.Table table(int first, Object... values) {
    StoredColumn column = access.newColumn(values[0].getClass(), values.length);
    long[] entities = new long[values.length];
    for (int row = 0; row < values.length; row++) {
      entities[row] = entity(first + row).toLong();
      column.store(row, values[row]);
    }
    return new WorldData.Table(List.of(column), entities, values.length, 0);
  }

  private void load(int[] freeSlots) {
    WorldData data =
        new WorldData(
            tables,
            sparse,
            new int[] {1, 1, 1, 7},
            freeSlots,
            Map.of(ChildOf.class, new int[] {2, 1}),
            new WorldData.Globals(
                List.of(),
                new WorldData.LiveEvents(0, List.of()),
                List.of(),
                List.of(),
                null,
                null));
    StateCheck.check(data);
    new Regrouping(access).apply(tables, sparse);
    access.load(data, () -> {});
  }

  private void assertCorrupt(String problem, int... freeSlots) {
    world.spawn(new Id(9));
    long hash = world.stateHash();
    assertThatThrownBy(() -> load(freeSlots)).hasMessageContainingAll("[save-corrupt]", problem);
    assertThat(world.stateHash()).isEqualTo(hash);
  }

  @Test
  void theDataReplacesRowsLinksAndTheAllocator() {
    world.builder().insert(new Id(5)).spawn(100);
    tables.add(table(0, new Id(1)));
    tables.add(table(1, new ChildOf(entity(0)), new ChildOf(entity(0))));
    load(new int[] {3});
    assertThat(world.children(entity(0))).containsExactly(entity(2), entity(1));
    assertThat(world.spawn(new Id(2))).hasToString("3v7");
    assertThat(world.query(Id.class).addedSince(0).count()).isEqualTo(2);
  }

  @Test
  void rowsMoveToWhereThisWorldKeepsTheirType() {
    world.register(Id.class).storage(Storage.SPARSE);
    tables.add(table(0, new Id(1)));
    tables.add(table(1, new Id(2)));
    sparse.add(table(1, new Name("second")));
    load(NONE);
    assertThat(world.findByPath("second").map(found -> world.get(found, Id.class)))
        .contains(new Id(2));
  }

  @Test
  void anEntityTwiceIsRefused() {
    tables.add(table(0, new Id(1)));
    tables.add(table(0, new Name("again")));
    assertCorrupt("twice");
  }

  @Test
  void aCycleIsRefused() {
    tables.add(table(1, new ChildOf(entity(2)), new ChildOf(entity(1))));
    assertCorrupt("cycle");
  }

  @Test
  void aDeadParentIsRefused() {
    tables.add(table(1, new ChildOf(entity(0))));
    assertCorrupt("not alive");
  }

  @Test
  void aUniqueKeyTwiceIsRefused() {
    world.register(Id.class).unique();
    tables.add(table(0, new Id(1), new Id(1)));
    assertCorrupt("unique");
  }

  @Test
  void aFreeSlotThatIsInUseIsRefused() {
    tables.add(table(0, new Id(1)));
    assertCorrupt("free slots", 0);
  }

  @Test
  void loadedRowsAreMarkedOneByOneFromThenOn() {
    tables.add(table(0, new Id(1), new Id(2), new Id(3)));
    load(NONE);
    long loaded = world.advanceTick() - 1;
    world.insert(entity(1), new Id(4));
    world.despawn(entity(2));
    Entity heir = world.spawn(new Id(5));
    assertThat(world.query(Id.class).addedSince(loaded).entities()).containsExactly(heir);
    assertThat(world.query(Id.class).changedSince(loaded).entities())
        .containsExactly(entity(1), heir);
  }
}
