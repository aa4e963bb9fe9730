/* ---- Census ---- */
