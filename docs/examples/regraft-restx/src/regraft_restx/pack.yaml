# yaml-language-server: $schema=../../../../schemas/pack.json
api: 1
id: restx
title: flask-restplus to flask-restx

old:
  distribution: flask-restplus
  modules: [flask_restplus]
  tested: ["0.13.0"]

new:
  distribution: flask-restx
  releases:
    - version: "1.3.0"

behaviour:
  # flask-restplus imports only with the Flask of its day.
  requirements: [flask<2, werkzeug<1, jinja2<3, markupsafe<2.1, itsdangerous<2]

rules:
  - name: rename
    summary: flask_restplus is now flask_restx.
    source: The README of flask-restx, on moving from Flask-RESTPlus
    modules:
      flask_restplus: flask_restx
