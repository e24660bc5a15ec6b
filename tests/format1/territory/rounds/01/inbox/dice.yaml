dice:
  rolloff/setup/Red: 6
  rolloff/setup/Blue: 1
  rolloff/actions/Red: 6
  rolloff/actions/Blue: 1
  natives/Cinder: 1
  natives/Dis: 6
  event: 6
