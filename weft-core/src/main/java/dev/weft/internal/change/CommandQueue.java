package dev.weft.internal.change;

import dev.weft.internal.base.Capacity;
import dev.weft.internal.base.ObjectBuffer;
import dev.weft.internal.spi.Handles;
import dev.weft.internal.storage.Entities;
import java.util.Objects;
import java.util.function.UnaryOperator;

/** Commands as data, in flat arrays, so that queueing one makes no object. */
public final class CommandQueue {
  enum Op {
    SPAWN,
    DESPAWN,
    INSERT,
    INSERT_AS,
    INSERT_IF_ABSENT,
    TRY_INSERT,
    LINK,
    REMOVE,
    SCHEDULE,
    EFFECT,
    RUN;

    /** Whether the command's entity is a handle that it reserved, rather than its target. */
    boolean reserves() {
      return this == SPAWN || this == SCHEDULE;
    }

    boolean bringsComponents() {
      return switch (this) {
        case SPAWN, INSERT, INSERT_AS, INSERT_IF_ABSENT, TRY_INSERT -> true;
        default -> false;
      };
    }

    /** Whether its operand is a function, and it may have no target. */
    boolean runsCode() {
      return this == EFFECT || this == RUN;
    }
  }

  private static final Op[] OPS = Op.values();

  /** The operands of all commands, one after the other. */
  final ObjectBuffer operands = new ObjectBuffer();

  // Two for each command: the op above the count of operands, and the entity.
  private long[] words = new long[0];
  private int size;

  public boolean isEmpty() {
    return size == 0;
  }

  int size() {
    return size;
  }

  Op op(int command) {
    return OPS[(int) (words[2 * command] >>> 32)];
  }

  int operandsOf(int command) {
    return (int) words[2 * command];
  }

  /** Brings the slots of some commands' entities into the cache. */
  void touchSlots(Entities entities, int from, int to) {
    entities.touch(words, 2 * from + 1, 2 * to, 2);
  }

  long entity(int command) {
    return words[2 * command + 1];
  }

  /** Adds a command; the caller follows with exactly so many calls of {@link #operand}. */
  @SuppressWarnings("EnumOrdinal") // The number never leaves this class.
  CommandQueue add(Op op, long entity, int count) {
    reserve(1, count);
    words[2 * size] = (long) op.ordinal() << 32 | count;
    words[2 * size++ + 1] = entity;
    return this;
  }

  CommandQueue operand(Object operand) {
    operands.addReserved(operand);
    return this;
  }

  private void reserve(int commands, int moreOperands) {
    if (2 * (size + commands) > words.length) {
      words = Capacity.extended(words, 2 * size, 2 * commands);
    }
    operands.reserve(moreOperands);
  }

  /** Moves every command of another queue to the end of this one. */
  public void append(CommandQueue other) {
    if (other.size > 0) {
      reserve(other.size, other.operands.size());
      System.arraycopy(other.words, 0, words, 2 * size, 2 * other.size);
      operands.addAll(other.operands.array(), other.operands.size());
      size += other.size;

      other.dropFirst(other.size, other.operands.size());
    }
  }

  /** Drops every command. The handles that its spawns gave out are dead for good. */
  public void discard(Entities entities) {
    for (int command = 0; command < size; command++) {
      if (op(command).reserves() && entity(command) != Handles.NONE) {
        entities.release(entity(command));
      }
    }
    forget();
  }

  /** Drops every command and leaves the handles alone, for when the allocator is being replaced. */
  public void forget() {
    dropFirst(size, operands.size());
  }

  void dropFirst(int commands, int theirOperands) {
    size -= commands;

    System.arraycopy(words, 2 * commands, words, 0, 2 * size);
    operands.dropFirst(theirOperands);
  }

  /** Adds another queue's commands, with copies of their values. Code is shared. */
  public void appendCopy(CommandQueue other, UnaryOperator<Object> copy) {
    int at = 0;
    for (int command = 0; command < other.size; command++) {
      add(other.op(command), other.entity(command), other.operandsOf(command));
      for (int i = 0; i < other.operandsOf(command); i++) {
        Object operand = Objects.requireNonNull(other.operands.array()[at++]);
        operand(
            operand.getClass().isSynthetic() || other.op(command).runsCode()
                ? operand
                : copy.apply(operand));
      }
    }
  }
}
