"""Runs the core's own headers on an NVIDIA GPU. docs/hands/gpu.md describes what users see."""
