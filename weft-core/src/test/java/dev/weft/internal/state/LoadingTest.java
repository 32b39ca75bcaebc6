package dev.weft.internal.state;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.weft.ChildOf;
import dev.weft.Entity;
import dev.weft.Name;
import dev.weft.Storage;
import dev.weft.World;
import dev.weft.internal.base.Handles;
import dev.weft.internal.rules.Validator;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class LoadingTest {
  record Id(int n) {}

  private static final int[] NONE = {};

  private final World world = new World();
  private final WorldState state = WorldState.of(world);
  private final Image image = new Image();

  private static Entity entity(int index) {
    return Entity.fromLong(Handles.of(index, 1));
  }

  private ImageTable table(int first, Object... values) {
    ImageTable table = state.newTable(List.of(values[0].getClass()), values.length);
    for (int row = 0; row < values.length; row++) {
      table.entities[row] = entity(first + row).toLong();
      table.columns[0].store(row, values[row]);
    }
    return table;
  }

  private void load(int[] freeSlots) {
    state.load(
        image,
        new int[] {1, 1, 1, 7},
        freeSlots,
        Map.of(ChildOf.class, new int[] {2, 1}),
        () -> {});
    Validator.validate(world);
  }

  private void assertCorrupt(String problem, int... freeSlots) {
    world.spawn(new Id(9));
    long hash = world.stateHash();
    assertThatThrownBy(() -> load(freeSlots)).hasMessageContainingAll("[save-corrupt]", problem);
    assertThat(world.stateHash()).isEqualTo(hash);
  }

  @Test
  void anImageReplacesRowsLinksAndTheAllocator() {
    world.builder().insert(new Id(5)).spawn(100);
    image.tables.add(table(0, new Id(1)));
    image.tables.add(table(1, new ChildOf(entity(0)), new ChildOf(entity(0))));
    load(new int[] {3});
    assertThat(world.children(entity(0))).containsExactly(entity(2), entity(1));
    assertThat(world.spawn(new Id(2))).hasToString("3v7");
    assertThat(world.query(Id.class).addedSince(0).count()).isEqualTo(2);
  }

  @Test
  void rowsMoveToWhereThisWorldKeepsTheirType() {
    world.register(Id.class).storage(Storage.SPARSE);
    image.tables.add(table(0, new Id(1)));
    image.tables.add(table(1, new Id(2)));
    image.sparse.add(table(1, new Name("second")));
    load(NONE);
    assertThat(world.findByPath("second").map(found -> world.get(found, Id.class)))
        .contains(new Id(2));
  }

  @Test
  void anEntityTwiceIsRefused() {
    image.tables.add(table(0, new Id(1)));
    image.tables.add(table(0, new Name("again")));
    assertCorrupt("twice");
  }

  @Test
  void aCycleIsRefused() {
    image.tables.add(table(1, new ChildOf(entity(2)), new ChildOf(entity(1))));
    assertCorrupt("cycle");
  }

  @Test
  void aDeadParentIsRefused() {
    image.tables.add(table(1, new ChildOf(entity(0))));
    assertCorrupt("no living target");
  }

  @Test
  void aUniqueKeyTwiceIsRefused() {
    world.register(Id.class).unique();
    image.tables.add(table(0, new Id(1), new Id(1)));
    assertCorrupt("unique");
  }

  @Test
  void aFreeSlotThatIsInUseIsRefused() {
    image.tables.add(table(0, new Id(1)));
    assertCorrupt("free slots", 0);
  }

  @Test
  void loadedRowsAreMarkedOneByOneFromThenOn() {
    image.tables.add(table(0, new Id(1), new Id(2), new Id(3)));
    state.load(image, new int[] {1, 1, 1}, NONE, Map.of(), () -> {});
    long loaded = world.advanceTick() - 1;
    world.insert(entity(1), new Id(4));
    world.despawn(entity(2));
    Entity heir = world.spawn(new Id(5));
    assertThat(world.query(Id.class).addedSince(loaded).entities()).containsExactly(heir);
    assertThat(world.query(Id.class).changedSince(loaded).entities())
        .containsExactly(entity(1), heir);
  }
}
