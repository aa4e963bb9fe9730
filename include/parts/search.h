/* ---- Search ---- */
