format: 1
title: Frozen Edition
