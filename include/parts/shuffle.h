/* ---- Shuffle ---- */
