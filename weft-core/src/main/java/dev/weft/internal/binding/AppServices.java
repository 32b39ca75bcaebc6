package dev.weft.internal.binding;

import dev.weft.App;
import dev.weft.Time;

/** The parts of an app from which the parameters of its systems are made. */
public record AppServices(
    App app, WorldPort port, Time time, States states, ThreadBudget threadBudget) {}
