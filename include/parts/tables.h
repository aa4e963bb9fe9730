/* ---- Tables ---- */
