/* ---- Knight ---- */
