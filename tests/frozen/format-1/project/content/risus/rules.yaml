max_cliche: 5
