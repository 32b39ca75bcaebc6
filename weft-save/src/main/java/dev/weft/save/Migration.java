package dev.weft.save;

import static dev.weft.internal.spi.Arguments.given;

import dev.weft.save.internal.mapping.Encoder;
import dev.weft.save.internal.mapping.MigrationStep;
import dev.weft.save.internal.tree.Struct;
import dev.weft.save.internal.tree.Tree;
import dev.weft.save.internal.tree.TreeError;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * The changes that lead from one version of a format to the next. They apply in the order given,
 * each to the result of those before, and name types as files do, so old classes can be deleted. A
 * change to a type applies wherever its values are: in components, resources, events, links,
 * systems' local values and other values' fields. A class that is saved by its fields counts as a
 * record.
 *
 * <p>It is used only by the thread that builds the format.
 */
public final class Migration {
  /** What follows a system's name in the ids of its conditions, its interval and its readers. */
  private static final Pattern SYSTEM_PART =
      Pattern.compile("(?:/(?:if\\d+[ab]*|every|matches\\d+))*");

  private final List<MigrationStep> steps = new ArrayList<>();
  private final Encoder encoder;
  private final int version;

  Migration(int version, Encoder encoder) {
    this.version = version;
    this.encoder = encoder;
  }

  List<MigrationStep> steps() {
    return List.copyOf(steps);
  }

  /** Renames a type, and with it those named after it, such as {@code Shape.Circle}. */
  public Migration renameType(String from, String to) {
    given(from, "from");
    given(to, "to");
    UnaryOperator<String> renaming =
        name ->
            name.equals(from) || name.startsWith(from + ".") || name.startsWith(from + "[")
                ? to + name.substring(from.length())
                : name;
    everywhere(
        node -> {
          if (node instanceof Struct struct && struct.type != null) {
            struct.type = renaming.apply(struct.type);
          } else if (node instanceof Tree.Constant constant) {
            return new Tree.Constant(renaming.apply(constant.type()), constant.name());
          } else if (node instanceof Tree.Tagged tagged) {
            return new Tree.Tagged(renaming.apply(tagged.type()), tagged.value());
          }
          return node;
        });
    return holders(role -> role != MigrationStep.Role.SYSTEMS, holder -> holder.rename(renaming));
  }

  /** Drops the components, resources, events, links, deadlines and states of a type. */
  public Migration dropType(String type) {
    given(type, "type");
    return holders(role -> role != MigrationStep.Role.SYSTEMS, holder -> holder.remove(type));
  }

  /** Renames a record's field. */
  public Migration renameField(String type, String from, String to) {
    given(type, "type");
    given(from, "from");
    given(to, "to");
    return records(type, record -> record.rename(name -> name.equals(from) ? to : name));
  }

  /** Gives a record a field, whose value is as for {@link Fields#set}. */
  public Migration addField(String type, String field, @Nullable Object value) {
    given(type, "type");
    given(field, "field");
    return convert(
        type,
        record -> {
          if (!record.has(field)) {
            record.set(field, value);
          }
        });
  }

  /** Drops a record's field. */
  public Migration dropField(String type, String field) {
    given(type, "type");
    given(field, "field");
    return records(type, record -> record.remove(field));
  }

  /** Renames an enum's constant. To remove one, rename it to the one that takes its place. */
  public Migration renameConstant(String type, String from, String to) {
    given(type, "type");
    given(from, "from");
    given(to, "to");
    Tree.Constant old = new Tree.Constant(type, from);
    return everywhere(node -> old.equals(node) ? new Tree.Constant(type, to) : node);
  }

  /** Changes each value of a record type, inner ones before those that hold them. */
  public Migration convert(String type, Consumer<Fields> change) {
    given(type, "type");
    given(change, "change");
    return records(type, record -> run(change, record));
  }

  /** Changes each entity, whose fields are its components by type: to split or merge them. */
  public Migration entities(Consumer<Fields> change) {
    given(change, "change");
    return holders(role -> role == MigrationStep.Role.ENTITY, holder -> run(change, holder));
  }

  /** Changes the resources, which are the fields of one value, by type. */
  public Migration resources(Consumer<Fields> change) {
    given(change, "change");
    return holders(role -> role == MigrationStep.Role.RESOURCES, holder -> run(change, holder));
  }

  /**
   * Hands what a system remembers, and that it has run, to the system of another name. The memory
   * of its conditions and its interval goes with it.
   */
  public Migration renameSystem(String from, String to) {
    given(from, "from");
    given(to, "to");
    return holders(
        role -> role == MigrationStep.Role.SYSTEMS,
        holder ->
            holder.rename(
                id -> {
                  int name = id.indexOf('/') + 1;
                  int end = name + from.length();
                  return id.startsWith(from, name)
                          && SYSTEM_PART.matcher(id.substring(end)).matches()
                      ? id.substring(0, name) + to + id.substring(end)
                      : id;
                }));
  }

  private void run(Consumer<Fields> change, Struct struct) {
    try {
      change.accept(new Fields(struct, encoder));
    } catch (TreeError error) {
      throw error;
    } catch (RuntimeException e) {
      throw new TreeError(
          "migration-failed",
          "The migration to version " + version + " threw " + e,
          "Correct the migration, or the file.",
          e);
    }
  }

  private Migration records(String type, Consumer<Struct> change) {
    return everywhere(
        node -> {
          if (node instanceof Struct struct && type.equals(struct.type)) {
            change.accept(struct);
          }
          return node;
        });
  }

  private Migration everywhere(Function<Object, @Nullable Object> change) {
    steps.add(
        (holder, role) ->
            role == MigrationStep.Role.SYSTEMS ? holder : Struct.of(Tree.rewrite(holder, change)));
    return this;
  }

  private Migration holders(Predicate<MigrationStep.Role> wanted, Consumer<Struct> change) {
    steps.add(
        (holder, role) -> {
          if (wanted.test(role)) {
            change.accept(holder);
          }
          return holder;
        });
    return this;
  }
}
