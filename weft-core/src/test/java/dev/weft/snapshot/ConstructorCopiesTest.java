package dev.weft.snapshot;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.weft.Entity;
import dev.weft.Rng;
import dev.weft.World;
import java.time.OffsetDateTime;
import java.time.OffsetTime;
import java.time.ZoneOffset;
import java.time.ZonedDateTime;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Date;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;

class ConstructorCopiesTest extends CopyCase {
  static final class Ship {
    int threadBudget;
  }

  static final class Sailor {
    final Ship ship;

    Sailor(Ship ship) {
      this.ship = ship;
      ship.threadBudget++;
    }
  }

  static final class Pile {
    final List<Integer> tiles;

    Pile(List<Integer> tiles) {
      this.tiles = tiles;
      Collections.rotate(tiles, 1);
    }
  }

  static final class Indexed {
    final List<String> words;
    final transient int count;

    Indexed(List<String> words) {
      this.words = words;
      count = words.size();
    }
  }

  record Ticket(AtomicInteger issued, Rng dice) {
    Ticket {
      issued.incrementAndGet();
      dice.nextLong();
    }
  }

  record Doubled(int number, Ship payload) {
    Doubled {
      number *= 2;
    }
  }

  record NonEmpty(List<String> items) {
    NonEmpty {
      if (items.isEmpty()) {
        throw new IllegalArgumentException("no items");
      }
    }
  }

  record Frozen(List<Ship> ships) {
    Frozen {
      ships = List.copyOf(ships);
    }
  }

  record Guarded(List<String> items) {
    @Override
    public List<String> items() {
      return List.copyOf(items);
    }

    void add(String item) {
      items.add(item);
    }
  }

  record Spawning(World world, Ship payload) {
    Spawning {
      world.spawn();
    }
  }

  @SuppressWarnings("JavaUtilDate")
  record Postponed(Date date) {
    Postponed {
      date.setTime(date.getTime() + 1);
    }
  }

  record Ordered(Entity low, Entity high) {
    Ordered {
      if (low.compareTo(high) > 0) {
        Entity first = high;
        high = low;
        low = first;
      }
    }
  }

  record Club(List<Member> members) {}

  static final class Member {
    Club club;
  }

  static final class Twin {
    Twin other;

    Twin(Twin other) {
      this.other = other;
    }
  }

  @Test
  void whatAConstructorDoesToASharedObjectIsUndone() {
    Ship ship = new Ship();
    Restored copy = restored(ship, new Sailor(ship), new Sailor(ship));
    assertThat(copy.<Ship>at(0).threadBudget).isEqualTo(2);
    assertThat(copy.<Sailor>at(2).ship).isSameAs(copy.at(0));
  }

  @Test
  void aConstructorDoesNotReorderTheCopyOfAList() {
    Pile copy = restored(new Pile(new ArrayList<>(List.of(1, 2, 3)))).at(0);
    assertThat(copy.tiles).containsExactly(3, 1, 2);
  }

  @Test
  void whatARecordsConstructorDrawsOrCountsIsUndone() {
    Ticket copy = restored(new Ticket(new AtomicInteger(), new Rng(1))).at(0);
    assertThat(copy.issued()).hasValue(1);
    assertThat(copy.dice().state().draws()).isEqualTo(1);
  }

  @Test
  void aTransientFieldIsDerivedFromTheRealArguments() {
    Indexed copy = restored(new Indexed(new ArrayList<>(List.of("a", "b")))).at(0);
    assertThat(copy.count).isEqualTo(2);
  }

  @Test
  void aRecordMayKeepAFrozenCopyOfItsArgument() {
    Ship ship = new Ship();
    Restored copy = restored(new Frozen(List.of(ship)), ship);
    assertThat(copy.<Frozen>at(0).ships()).containsExactly(copy.<Ship>at(1));
  }

  @Test
  void aRecordsListStaysMutableBehindAnAccessorThatGuardsIt() {
    Guarded original = new Guarded(new ArrayList<>(List.of("a")));
    Guarded copy = restored(original).at(0);
    copy.add("b");
    assertThat(copy.items()).containsExactly("a", "b");
    assertThat(original.items()).containsExactly("a");
  }

  @Test
  void aRecordThatCannotBeGivenItsOwnValueIsRefused() {
    assertRefused("constructor that changes number", new Doubled(1, new Ship()));
  }

  @Test
  void aRecordThatNoLongerPassesItsOwnCheckIsRefused() {
    NonEmpty emptied = new NonEmpty(new ArrayList<>(List.of("a")));
    emptied.items().clear();
    assertRefused("no items", emptied);
  }

  @Test
  @SuppressWarnings("JavaUtilDate")
  void aConstructorThatChangesAUsersOwnCopyIsRefused() {
    world.registerCopier(Date.class, date -> new Date(date.getTime()), Date::getTime);
    assertRefused("changes a java.util.Date", new Postponed(new Date(0)));
  }

  @Test
  void aConstructorCannotSpawnDuringASnapshot() {
    world.insertResource(new Spawning(world, new Ship()));
    assertThatThrownBy(world::snapshot).hasMessageStartingWith("[structural-change");
    assertThat(world.entityCount()).isEqualTo(1);
  }

  @Test
  void aConstructorMayReorderTheEntitiesOfAClone() {
    Entity original = world.spawn();
    Entity outsider = world.spawn();
    world.insert(original, new Ordered(original, outsider));
    Entity clone = world.cloneEntity(original);
    assertThat(world.get(clone, Ordered.class).high()).isEqualTo(clone);
  }

  @Test
  void aCycleThroughARecordIsKept() {
    Club club = new Club(new ArrayList<>(List.of(new Member())));
    club.members().get(0).club = club;
    Club copy = restored(club).at(0);
    assertThat(copy).isNotSameAs(club).isSameAs(copy.members().get(0).club);
  }

  @Test
  void aCycleThroughConstructorsThatTakeTheirFieldsIsKept() {
    Twin twin = new Twin(new Twin(null));
    twin.other.other = twin;
    Twin copy = restored(twin).at(0);
    assertThat(copy).isNotSameAs(twin).isNotSameAs(copy.other).isSameAs(copy.other.other);
  }

  @Test
  void datesWithOffsetsAndZonesAreSharedOnEveryJdk() {
    for (Object date :
        List.of(
            OffsetDateTime.parse("2031-05-06T07:08+02:00"),
            OffsetTime.parse("07:08Z"),
            ZoneOffset.ofHours(3),
            ZonedDateTime.parse("2031-05-06T07:08+02:00[Europe/Paris]"))) {
      assertThat(restored(date).<Object>at(0)).isSameAs(date);
    }
  }
}
