fewest(1)

# NAME

fewest
