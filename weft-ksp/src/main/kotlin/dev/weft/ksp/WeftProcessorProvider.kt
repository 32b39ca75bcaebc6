package dev.weft.ksp

import com.google.devtools.ksp.processing.SymbolProcessor
import com.google.devtools.ksp.processing.SymbolProcessorEnvironment
import com.google.devtools.ksp.processing.SymbolProcessorProvider

/** Gives KSP the processor that writes the columns, views, queries and loops for Kotlin sources. */
public class WeftProcessorProvider : SymbolProcessorProvider {
    override fun create(environment: SymbolProcessorEnvironment): SymbolProcessor =
        KotlinProcessor(environment.codeGenerator, environment.logger)
}
