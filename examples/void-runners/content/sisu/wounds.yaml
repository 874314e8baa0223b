- name: Crooked ankle
  effect: Your Speed is 1 lower, but you always know when the pressure is dropping.
  speed: -1
