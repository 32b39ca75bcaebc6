package dev.weft.internal.world;

import java.util.Arrays;

/** Lends {@link ChangeSet}s. One change can lead to another, so they are lent as from a stack. */
final class ChangeSets {
  private final Kernel kernel;
  private ChangeSet[] stack = new ChangeSet[0];
  private int depth;

  ChangeSets(Kernel kernel) {
    this.kernel = kernel;
  }

  /** An empty set, to be closed. */
  ChangeSet borrow() {
    // While other threads are at work, a change is on its way to being refused, perhaps on several.
    if (kernel.guard.shared) {
      return new ChangeSet(kernel);
    }
    if (depth == stack.length) {
      ChangeSet another = new ChangeSet(kernel, depth);
      stack = Arrays.copyOf(stack, depth + 1);
      stack[depth] = another;
    }
    return stack[depth++];
  }

  void returned(int lentAt) {
    depth = lentAt;
  }
}
