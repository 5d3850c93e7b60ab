buyer_secret: yes
