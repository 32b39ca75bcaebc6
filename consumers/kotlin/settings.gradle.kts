pluginManagement {
    repositories {
        mavenCentral()
    }
    plugins {
        kotlin("jvm") version "2.4.21"
        id("com.google.devtools.ksp") version "2.3.14"
    }
}

dependencyResolutionManagement {
    repositories {
        mavenLocal()
        mavenCentral()
    }
}

include("plain", "game", "library", "mixed")
